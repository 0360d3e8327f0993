import { byId } from "../../base/dom.js";
import "../club.js";
import "./live.js";

byId("live").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.id === "print") print();
});
