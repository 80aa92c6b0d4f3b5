// How the page reaches its tables: through the server. The static site has its own version
// of this one file, site/transport.js, which offers the same names.

/** Whether there is a server, and so whether friends can join. */
export const hasServer = true;

/** What the keys of the browser's storage start with. */
export const storagePrefix = "";

/** Send a request. With a body, which is a Blob, it is a POST. Throws if nothing answers. */
export async function request(route, query, body, token) {
  const response = await fetch(`api/${route}?${query}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}` },
    body,
    cache: "no-store",
    signal: AbortSignal.timeout(20_000),
  });
  const text = await response.text();
  const isJson = response.headers.get("Content-Type") === "application/json";
  return { status: response.status, answer: isJson ? JSON.parse(text) : null };
}

/** Call `look` whenever the table may have changed. The server's socket says when. Returns a way to stop. */
export function listen(token, look) {
  let socket;
  function connect() {
    socket = new WebSocket(new URL("api/changes", location).href.replace(/^http/, "ws"));
    socket.onopen = ({ target }) => target.send(token);
    socket.onmessage = look;
  }

  connect();
  const everySecond = setInterval(() => {
    if (socket.readyState === WebSocket.CLOSED) connect();
    if (socket.readyState !== WebSocket.OPEN) look();
  }, 1000);
  // A phone that has slept, or changed network, may not know that its socket is dead.
  const everyMinute = setInterval(look, 60_000);
  addEventListener("pagehide", () => socket.close());
  return () => {
    clearInterval(everySecond);
    clearInterval(everyMinute);
    socket.close();
  };
}

/** A table that is taken off the list stays on the server, as friends may be at it. */
export async function discard() {}
