// https://html.spec.whatwg.org/multipage/rendering.html, at the values that Chromium computes.
// `__qem` is an `em` that marks a margin as one that quirks mode drops.

const FLOW = `
area,base,basefont,datalist,head,link,meta,noembed,noframes,param,rp,script,style,template,title{display:none}
html,body,details,dialog,fieldset,frameset,frame,optgroup,option{display:block}
address,article,aside,blockquote,center,dd,dir,div,dl,dt,figcaption,figure,footer,form,h1,h2,h3,h4,h5,h6,header,hgroup,
hr,legend,listing,main,menu,nav,ol,p,plaintext,pre,search,section,summary,ul,xmp{display:block;unicode-bidi:isolate}
slot{display:contents}
body{margin:8px}
blockquote,dir,dl,listing,menu,ol,p,plaintext,pre,ul,xmp{margin-block:1__qem}
figure{margin-block:1em}
blockquote,figure{margin-inline:40px}
center{text-align:-webkit-center}
h1,h2,h3,h4,h5,h6,th,optgroup{font-weight:bold}
h1{font-size:2em;margin-block:.67__qem}
h2{font-size:1.5em;margin-block:.83__qem}
h3{font-size:1.17em;margin-block:1__qem}
h4{margin-block:1.33__qem}
h5{font-size:.83em;margin-block:1.67__qem}
h6{font-size:.67em;margin-block:2.33__qem}
hr{color:gray;border-style:inset;border-width:1px;margin-block:.5em;margin-inline:auto;overflow:hidden}
marquee{display:inline-block;overflow:hidden;white-space:nowrap;width:stretch}

li{display:list-item;text-align:match-parent;unicode-bidi:isolate}
dir,menu,ol,ul{padding-inline-start:40px}
dd{margin-inline-start:40px}
ol{list-style-type:decimal}
dir,menu,ul{list-style-type:disc}
:is(dir,dl,menu,ol,ul) :is(dir,dl,menu,ol,ul){margin-block:0}
:is(ol,ul) ul{list-style-type:circle}
:is(ol,ul) :is(ol,ul) ul{list-style-type:square}
::marker{white-space:pre;unicode-bidi:isolate;text-transform:none;text-indent:0}

details>summary:first-of-type{display:list-item;counter-increment:list-item 0;list-style:disclosure-closed inside}
details[open]>summary:first-of-type{list-style-type:disclosure-open}
::details-content{display:block;content-visibility:hidden}
[open]::details-content{content-visibility:visible}

dialog,[popover]{width:fit-content;height:fit-content;margin:auto;border:solid;color:canvastext;background-color:canvas}
dialog{position:absolute;inset-inline:0;padding:1em}
dialog:not([open]),[popover]:not(:popover-open):not(dialog[open]){display:none}
dialog:modal{position:fixed;overflow:auto;inset-block:0;max-width:calc(100% - 6px - 2em);max-height:calc(100% - 6px - 2em);visibility:visible}
[popover]{position:fixed;inset:0;padding:.25em;overflow:auto}
dialog:popover-open{display:block}
::backdrop{display:block;position:fixed;inset:0;background-color:#0000001a}
:popover-open::backdrop{pointer-events:none!important;background-color:transparent}`;

const PHRASING = `
address,cite,dfn,em,i,var{font-style:italic}
b,strong{font-weight:bolder}
code,kbd,listing,plaintext,pre,samp,tt,xmp{font-family:monospace}
listing,plaintext,pre,xmp{white-space:pre}
nobr{white-space:nowrap}
big{font-size:larger}
small,sub,sup{font-size:smaller}
sub{vertical-align:sub}
sup{vertical-align:super}
ins,u{text-decoration-line:underline}
del,s,strike{text-decoration-line:line-through}
abbr[title],acronym[title]{text-decoration:underline dotted}
mark{background-color:mark;color:marktext}
q::before{content:open-quote}
q::after{content:close-quote}
ruby{display:ruby}
ruby>rt{display:ruby-text;font-size:50%;line-height:normal}
bdi,output{unicode-bidi:isolate}
bdo{unicode-bidi:isolate-override}
a:any-link{color:linktext;text-decoration-line:underline;cursor:pointer}
:is(a,button,input,select,summary,textarea,[tabindex],[contenteditable]):focus-visible{outline:auto 1px -webkit-focus-ring-color}

canvas,embed,img,object,video{overflow:clip}
video{object-fit:contain}
iframe{border:2px inset;overflow:clip!important}
audio{width:300px;height:54px}
audio:not([controls]){display:none!important}`;

const TABLES = `
table,caption,colgroup,col,thead,tbody,tfoot,tr,td,th{unicode-bidi:isolate}
table{display:table;box-sizing:border-box;border-collapse:separate;border-spacing:2px;text-indent:0}
caption{display:table-caption;text-align:-webkit-center}
colgroup{display:table-column-group}
col{display:table-column}
thead{display:table-header-group}
tbody{display:table-row-group}
tfoot{display:table-footer-group}
tr{display:table-row}
td,th{display:table-cell}
thead,tbody,tfoot,table>tr{vertical-align:middle}
tr,td,th{vertical-align:inherit}
thead,tbody,tfoot,tr{border-color:inherit}
th{text-align:-internal-center}`;

const types = (names: string): string => `input:is(${names.replace(/[\w-]+/g, "[type=$&]")})`;
const BUTTONS = `button,${types("button,submit,reset,color")}`;

const CONTROLS = `
label{cursor:default}
fieldset{margin-inline:2px;border:2px groove threedface;padding-block:.35em .625em;padding-inline:.75em;min-inline-size:min-content}
legend{padding-inline:2px}
input,button,select,textarea{display:inline-block;appearance:auto;font:13.333333px Arial;color:fieldtext;letter-spacing:normal;
word-spacing:0;text-transform:none;text-indent:0;text-shadow:none;text-align:start;cursor:default}
input{padding:1px 2px;border:2px inset #767676;background-color:field;cursor:text;overflow:clip!important}
textarea{font-family:monospace;padding:2px;border:1px solid #767676;background-color:field;cursor:text;white-space:pre-wrap;
overflow-wrap:break-word;overflow:auto;resize:both}
${BUTTONS},::file-selector-button{box-sizing:border-box;padding:1px 6px;border:2px outset buttonborder;
background-color:buttonface;color:buttontext;text-align:center;cursor:default}
::file-selector-button{display:inline-block;appearance:auto;margin-inline-end:4px;white-space:pre}
${types("button,submit,reset")}{white-space:pre;user-select:none}
input[type=hidden]{display:none!important}
input[type=password]{-webkit-text-security:disc!important}
input[type=search]{box-sizing:border-box}
${types("checkbox,radio,file,image,range,hidden")}{padding:0;border:initial;background-color:initial;cursor:default}
${types("checkbox,radio,range")}{overflow:visible!important}
${types("file,image,hidden")}{appearance:none}
input[type=checkbox]{box-sizing:border-box;margin:3px 3px 3px 4px}
input[type=radio]{box-sizing:border-box;margin:3px 3px 0 5px;border-radius:50%}
input[type=file]{color:inherit;align-items:baseline;white-space:pre;text-overflow:ellipsis}
input[type=image]{cursor:pointer}
input[type=range]{margin:2px;color:#9d968e;background-color:field}
input[type=color]{width:50px;height:27px;padding:1px 2px;border:1px solid buttonborder;text-align:start}
${types("date,time,datetime-local,month,week")}{font-family:monospace;padding:0;padding-inline-start:1px;cursor:default}
::placeholder{color:#757575}
select{box-sizing:border-box;align-items:center;border:1px solid #767676;background-color:buttonface;white-space:pre;overflow:clip}
select:is([multiple],[size]):not([size="1"],[size="0"]:not([multiple])){align-items:flex-start;background-color:field;border-radius:2px;
overflow:hidden scroll;vertical-align:text-bottom;white-space:nowrap}
option{font-weight:normal;line-height:normal;min-height:1.2em;padding:0 2px 1px;white-space:nowrap}
:is(input,textarea):disabled{cursor:default;color:#545454;background-color:#efefef4d;border-color:#7676764d}
${types("checkbox,radio,file,image,range")}:disabled{background-color:initial}
:is(${BUTTONS}):disabled{color:#1010104d;background-color:#efefef4d;border-color:#7676764d}
select:disabled{color:graytext;opacity:.7;border-color:#7676764d}
meter,progress{display:inline-block;appearance:auto;box-sizing:border-box;block-size:1em;inline-size:5em;vertical-align:-.2em}
progress{inline-size:10em}`;

export const htmlSheet = (): string => FLOW + PHRASING + TABLES + CONTROLS;

export const QUIRKS_SHEET = `
img[align=left]{margin-right:3px}
img[align=right]{margin-left:3px}
table{white-space:normal;line-height:normal;font-weight:normal;font-size:medium;font-style:normal;font-variant:normal;text-align:start}
input:not([type=image]),textarea{box-sizing:border-box}
form{margin-block-end:1em}
li{list-style-position:inside}
:is(dir,menu,ol,ul) li{list-style-position:unset}
li :is(dir,menu,ol,ul){list-style-position:outside}`;

/** For SVG, MathML and any other namespace. */
export const FOREIGN_SHEET = `
svg:not(:root),symbol,image,marker,pattern,foreignObject{overflow:hidden}
text,foreignObject,math[display=block]{display:block}
text{white-space:nowrap}
desc,metadata,script,style,title,semantics>:not(:first-child){display:none}
a:any-link{cursor:pointer}`;
