import { expect, test } from "vitest";
import { logged, open } from "../support.js";

test("responseXML follows the declared encoding, and is null for XML that is not well-formed", () => {
  const realm = open(`<script>
    for (const body of ["<?xml version='1.0' encoding='ISO-8859-1'?><a>caf%E9</a>", "<a>"]) {
      const request = new XMLHttpRequest();
      request.open("GET", "data:text/xml," + body);
      request.onload = () => console.log(request.responseXML && request.responseXML.documentElement.textContent);
      request.send();
    }
  </script>`);
  expect(logged(realm)).toEqual(["café", "null"]);
});
