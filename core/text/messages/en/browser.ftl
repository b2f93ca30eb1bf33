## Only in a browser

no-thinker = The computer player has not finished downloading. It starts thinking as soon as there is a connection.
problem-needs-encryption = A browser lets this page reach only servers that offer encryption, with an address that starts with wss://. Open that server’s own page, or use the app.
backup-browser = Backups
    .kept = Your saves are in this browser only, and go if you clear its data for this site. Export a backup to keep a copy.
    .safari = Safari may clear them after a week without a visit, unless you add Millstone to your home screen.

## What the page says when the core cannot run

site-needs-script = Millstone needs JavaScript, which is turned off in this browser.
site-needs-assembly = Millstone needs WebAssembly, which this browser lacks or has turned off. Try a recent Chrome, Firefox or Safari.
site-not-loaded = Millstone could not be loaded. Check your connection, then reload the page.
site-not-started = Millstone ran into an error as it started. What was saved is unchanged. Try again later.

## Where a browser has no share sheet, or keeps its clipboard shut

site-copied = Copied, ready to paste
site-not-copied = This browser did not let Millstone copy that.
site-not-pasted = This browser did not let Millstone paste. Paste into the field yourself.
