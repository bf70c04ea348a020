import "../shared/style.css";
import "htmx.org";
