import jQuery from "jquery";

// jQuery UI and Bootstrap look for it here.
window.jQuery = jQuery;
