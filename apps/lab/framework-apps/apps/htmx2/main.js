import "../shared/style.css";
import "htmx2";
