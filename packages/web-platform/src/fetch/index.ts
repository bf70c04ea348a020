import { encodingBindings } from "../encoding/index.js";
import { fileBindings } from "../files/index.js";
import { urlBindings } from "../url/index.js";
import { xhrBindings } from "../xhr/index.js";
import { bodyBinding } from "./body.js";
import { eventSourceBinding } from "./event-source.js";
import { fetchMethodBindings } from "./fetch.js";
import { formDataBinding } from "./form-data.js";
import { headersBinding } from "./headers.js";
import { requestBinding } from "./request.js";
import { responseBinding } from "./response.js";
import { webSocketBinding } from "./web-socket.js";

/** The ways for a script to make a request, and the types that they take and give. */
export const fetchBindings = [
  ...urlBindings,
  ...encodingBindings,
  ...fileBindings,
  ...xhrBindings,
  ...fetchMethodBindings,
  formDataBinding,
  headersBinding,
  requestBinding,
  responseBinding,
  bodyBinding,
  webSocketBinding,
  eventSourceBinding,
];
