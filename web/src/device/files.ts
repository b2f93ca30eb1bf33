/** Long enough for a browser that asks where to put the file. */
const OFFER_MILLIS = 60_000;

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), OFFER_MILLIS);
}

/** Nothing, if the player cancels. */
export function chooseFile(): Promise<File | undefined> {
  const input = document.createElement("input");
  [input.type, input.hidden] = ["file", true];
  // Safari tells only an input that is in the page.
  document.body.append(input);
  input.click();
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
  });
}
