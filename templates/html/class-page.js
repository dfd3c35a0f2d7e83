// The class page: finding a student's variant by what they type.

import { Desk } from "./desk.js";
import { button, make } from "./elements.js";
import { idKey, nameKey } from "./students.js";

const KEYS = { id: idKey, name: nameKey, variant: idKey };
const HASH_BITS = 128;

export class ClassGate {
  constructor(form) {
    this.box = form.querySelector("input");
    this.fault = form.querySelector(".fault");
    this.form = form;
    this.roll = JSON.parse(document.querySelector("#roll").textContent);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.admit(this.box.value.trim());
    });
    // The history keeps this over a reload, and forgets it with the tab.
    if (history.state?.typed) this.admit(history.state.typed);
  }

  async admit(typed) {
    if (!globalThis.crypto?.subtle || !globalThis.DecompressionStream) {
      this.refuse("Download this page and open it from your disk, in an up-to-date browser.");
      return;
    }
    for (const kind of this.roll.kinds) {
      const position = this.roll.members[await this.hashOf(`${kind}:${KEYS[kind](typed)}`)];
      if (position === undefined) continue;
      this.show(await inflated(this.roll.bodies[position]), kind, typed);
      return;
    }
    const asked = this.form.dataset.asked;
    this.refuse(
      typed
        ? `No sheet here is for “${typed}”. Check your ${asked}, or ask your teacher.`
        : `Type your ${asked}.`,
    );
  }

  refuse(words) {
    this.fault.textContent = words;
    this.box.setAttribute("aria-invalid", true);
    this.box.focus();
  }

  async hashOf(key) {
    const encode = (text) => new TextEncoder().encode(text);
    const secret = await crypto.subtle.importKey("raw", encode(key), "PBKDF2", false, [
      "deriveBits",
    ]);
    const how = {
      name: "PBKDF2",
      hash: "SHA-256",
      salt: encode(this.roll.salt),
      iterations: this.roll.rounds,
    };
    const bytes = new Uint8Array(await crypto.subtle.deriveBits(how, secret, HASH_BITS));
    return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  show(body, kind, typed) {
    if (!this.form.isConnected) return;
    history.replaceState({ typed }, "");
    this.form.closest("main").outerHTML = body;
    const main = document.querySelector("main");
    const desk = new Desk(main, kind === "variant" ? {} : { [kind]: typed });
    const leave = () => {
      history.replaceState(null, "");
      location.reload();
    };
    desk.part("identity").append(make("div", {}, button("Not you?", leave, { class: "tool" })));
    const heading = main.querySelector("h1");
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }
}

function inflated(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).text();
}
