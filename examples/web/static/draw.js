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
  $("use", picture).setAttribute("href", `art.svg#${CREATURES[seat]}`);
  return picture;
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
