const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** A number that eases towards its latest goal. */
export class Glide {
  private from: number;
  private start = 0;
  private millis = 0;

  constructor(private goal: number) {
    this.from = goal;
  }

  aim(goal: number, now: number, millis: number, delay = 0): void {
    if (goal === this.goal) return;
    [this.from, this.goal] = [this.at(now), goal];
    [this.start, this.millis] = calm.matches ? [now, 0] : [now + delay, millis];
  }

  at(now: number): number {
    if (this.hasArrived(now)) return this.goal;
    const share = Math.max(0, (now - this.start) / this.millis);
    // It sets off briskly, and settles slowly.
    const eased = 1 - (1 - share) ** 3 * (1 + 3 * share);
    return this.from + (this.goal - this.from) * eased;
  }

  hasArrived(now: number): boolean {
    return now >= this.start + this.millis;
  }
}
