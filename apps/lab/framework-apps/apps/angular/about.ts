import { Component } from "@angular/core";

@Component({ template: "<h1>About this list</h1>", styles: "h1 { color: teal }" })
export class About {}
