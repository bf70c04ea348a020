// The package's entry would bring its encoder too, and only the entry has types.
declare module "jpeg-js/lib/decoder.js" {
  import { decode } from "jpeg-js";
  export default decode;
}
