import { library } from "../../config/tsup.library.js";

export default library();
