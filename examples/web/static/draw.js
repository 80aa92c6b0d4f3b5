// Makes elements and avatars. Text is only ever added as text.

export const $ = (selector, within = document) => within.querySelector(selector);

export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const copyOf = (template) => $(template).content.firstElementChild.cloneNode(true);

export const CREATURES = ["fish", "crab", "octopus", "turtle", "whale", "starfish"];

export function avatar(seat) {
  const picture = copyOf("#avatar");
  $("use", picture).setAttribute("href", new URL(`art.svg#${CREATURES[seat]}`, import.meta.url));
  return picture;
}

/** The addresses of cards that are only an image, by the name that sentences use: see decks.py. */
export const images = new Map();

/** A sentence as text and images, to append to an element. */
export const illustrated = (sentence) =>
  sentence.split(/(🖼\d+)/u).map((part) => (images.has(part) ? el("img", { className: "inline", src: images.get(part), alt: part }) : part));

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
