import "../common/style.css";
import "htmx2";
