// Words that come and go outside the screens.

const ANNOUNCEMENT_MILLIS = 7000;
const TOAST_MILLIS = 2500;

/** For a screen reader alone. */
export function announce(text: string): void {
  remark("announcements", text, ANNOUNCEMENT_MILLIS);
}

export function toast(text: string): void {
  remark("toasts", text, TOAST_MILLIS);
}

function remark(region: string, text: string, millis: number): void {
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById(region)?.append(line);
  setTimeout(() => line.remove(), millis);
}
