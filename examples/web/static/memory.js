// What this browser remembers. Each seat has a key of its own, so windows cannot clash.

const SEAT = "seat ";

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The storage is full. Games are on the server, so play can go on.
  }
}

const note = (token, facts) => remember(SEAT + token, { ...recall(SEAT + token), ...facts });

export const noteVisit = (token) => note(token, { visited: Date.now() });
export const noteResultRead = (token, result) => note(token, { read: result.number });
export const hasRead = (token, result) => recall(SEAT + token)?.read >= result.number;
export const lastVisit = (token) => recall(SEAT + token)?.visited ?? 0;
export const forgetSeat = (token) => localStorage.removeItem(SEAT + token);

/** The tokens of the seats that this browser has sat in, latest first. */
export function knownSeats() {
  if (localStorage.lastSeat) noteVisit(localStorage.lastSeat); // Release 0.1.0 kept just one.
  delete localStorage.lastSeat;
  const tokens = Object.keys(localStorage).filter((key) => key.startsWith(SEAT)).map((key) => key.slice(SEAT.length));
  return tokens.sort((a, b) => lastVisit(b) - lastVisit(a));
}
