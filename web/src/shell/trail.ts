interface Entry {
  bookmarks: string[];
  /** Set for the reload that follows a panic. */
  hasFaulted?: boolean;
}

/** Keeps an entry of the browser's history for each screen of the stack. */
export class Trail {
  /** The bookmarks of the entry that was loaded, unless this is the first visit to it. */
  readonly found = present()?.bookmarks;
  readonly followsFault = present()?.hasFaulted ?? false;
  /** An invite keeps its address while it is on show, so that it can be opened elsewhere. */
  private readonly arrival = location.href;
  private arrivedAt: string[] | undefined;
  private wanted: string[] = [];
  private isReturning = false;

  constructor(revisit: (bookmarks: string[]) => void) {
    addEventListener("popstate", () => {
      const isOurs = this.isReturning;
      this.isReturning = false;
      if (isOurs) this.follow(this.wanted);
      else revisit(present()?.bookmarks ?? []);
    });
  }

  follow(bookmarks: string[]): void {
    this.wanted = bookmarks;
    this.arrivedAt ??= bookmarks;
    if (this.isReturning) return;
    const entry = present();
    const depth = entry?.bookmarks.length ?? 0;
    if (bookmarks.length < depth) {
      if (entry?.hasFaulted) this.write("replaceState", entry.bookmarks);
      this.isReturning = true;
      history.go(bookmarks.length - depth);
      return;
    }
    const held = bookmarks.slice(0, depth);
    if (!entry || entry.hasFaulted || !same(held, entry.bookmarks)) {
      this.write("replaceState", held);
    }
    for (let next = depth + 1; next <= bookmarks.length; next++) {
      this.write("pushState", bookmarks.slice(0, next));
    }
  }

  noteFault(): void {
    const entry: Entry = { bookmarks: present()?.bookmarks ?? [], hasFaulted: true };
    history.replaceState(entry, "", document.baseURI);
  }

  private write(how: "pushState" | "replaceState", bookmarks: string[]): void {
    const isArrival = bookmarks.length > 0 && same(bookmarks, this.arrivedAt ?? []);
    try {
      history[how]({ bookmarks } satisfies Entry, "", isArrival ? this.arrival : document.baseURI);
    } catch (error) {
      // Browsers limit how often this is done. A later frame makes up for it.
      console.warn(error);
    }
  }
}

function present(): Entry | undefined {
  return (history.state as Entry | null) ?? undefined;
}

function same(one: string[], other: string[]): boolean {
  return one.length === other.length && one.every((bookmark, index) => bookmark === other[index]);
}
