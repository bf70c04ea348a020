import "../common/style.css";
import "htmx.org";
