// What this browser remembers. Its storage may be full or blocked, and the page works without it.

import { storagePrefix } from "./transport.js";

/** `area` is "localStorage" or "sessionStorage". Even naming a blocked one throws. */
function storage(area) {
  const attempt = (action) => {
    try {
      return action(window[area]);
    } catch {
      return null;
    }
  };
  return {
    get: (key) => attempt((kept) => kept.getItem(storagePrefix + key)),
    remove: (key) => attempt((kept) => kept.removeItem(storagePrefix + key)),
    /** Returns null if the value could not be kept. */
    set: (key, value) => attempt((kept) => (kept[storagePrefix + key] = value)),
    /** What follows `start` in each key that starts with it. */
    after(start) {
      const keys = attempt(Object.keys) ?? [];
      return keys.filter((key) => key.startsWith(storagePrefix + start)).map((key) => key.slice((storagePrefix + start).length));
    },
  };
}

export const browser = storage("localStorage");
export const tab = storage("sessionStorage");

export function recall(key) {
  try {
    return JSON.parse(browser.get(key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  if (browser.set(key, JSON.stringify(value)) === null) browser.remove(key); // Or the old value would come back.
}

// Each seat has a key of its own, so that windows cannot clash.
const SEAT = "seat ";

export const aboutSeat = (token) => recall(SEAT + token) ?? {};
const note = (token, facts) => browser.set(SEAT + token, JSON.stringify({ ...aboutSeat(token), ...facts }));

export const noteVisit = (token) => note(token, { visited: Date.now() });
export const noteResultRead = (token, result) => note(token, { read: result.number });
export const hasRead = (token, result) => aboutSeat(token).read >= result.number;
export const lastVisit = (token) => aboutSeat(token).visited ?? 0;
export const forgetSeat = (token) => browser.remove(SEAT + token);

export const noteNewsRead = (token, reinvited) => note(token, { reinvited });

/** A friend may well follow the same invitation again, so it is kept with the seat that it gave. */
export function noteJoined(token, invitation) {
  forgetSeat(invitation);
  note(token, { invitation });
}

export const seatFromInvitation = (invitation) => knownSeats().find((token) => aboutSeat(token).invitation === invitation);

/** The other seats of a table that this browser has sat in. */
export const otherSeats = (token, id) => knownSeats().filter((other) => other !== token && aboutSeat(other).id === id);

/** Note which table a seat is at. Tables are numbered as this browser meets them. */
export function noteTable(token, id) {
  const seats = knownSeats().map(aboutSeat);
  const number = seats.find((seat) => seat.id === id)?.number ?? Math.max(0, ...seats.map((seat) => seat.number ?? 0)) + 1;
  note(token, { id, number });
  return number;
}

/** The tokens of the seats that this browser has sat in, latest first. */
export function knownSeats() {
  if (browser.get("lastSeat")) noteVisit(browser.get("lastSeat")); // Release 0.1.0 kept just one.
  browser.remove("lastSeat");
  return browser.after(SEAT).sort((a, b) => lastVisit(b) - lastVisit(a));
}
