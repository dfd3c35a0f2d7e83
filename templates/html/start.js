// Where the script starts.

import { ClassGate } from "./class-page.js";
import { Desk } from "./desk.js";

const gate = document.querySelector(".class-gate");
if (gate) new ClassGate(gate);
else new Desk(document.querySelector("main"));
