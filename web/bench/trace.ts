// Reads how each touch was answered from Chromium's own trace.

export const CATEGORIES = ["devtools.timeline", "toplevel"];

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds, as `dur` is. */
  ts: number;
  dur?: number;
  args: { data?: { type: string; timeStamp: number; commitFinishTime?: number } };
}

/** In milliseconds, from the event's own stamp until the page has painted its answer. */
export interface Answer {
  whole: number;
  /** Without the time in which the page has nothing to do but wait for the display's refresh. */
  busy: number;
}

export function answersIn(trace: Buffer): Answer[] {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const tasks = traceEvents.filter(({ name }) => name === "ThreadControllerImpl::RunTask");
  return traceEvents.flatMap(({ name, pid, tid, ts: start, args: { data } }) => {
    if (name !== "EventTiming" || !data?.commitFinishTime) return [];
    if (data.type !== "pointerdown" && data.type !== "pointerup") return [];
    const whole = data.commitFinishTime - data.timeStamp;
    const end = start + 1000 * whole;
    let busy = 0;
    for (const { ts, dur = 0 } of tasks.filter((it) => it.pid === pid && it.tid === tid)) {
      busy += Math.max(0, Math.min(end, ts + dur) - Math.max(start, ts)) / 1000;
    }
    return [{ whole, busy }];
  });
}
