/**
 * Runs in the service worker, into which it is copied as text. With the room server out of reach, an
 * invite opens in the page that is kept, by the link that a static host would have.
 */
export function openInvite({ request, url }: { request: Request; url: URL }): Promise<Response> {
  return fetch(request).catch(() => {
    const query = new URLSearchParams({
      server: url.origin,
      code: url.pathname.split("/")[2] ?? "",
    });
    return Response.redirect(`${url.origin}/?${query.toString()}`);
  });
}
