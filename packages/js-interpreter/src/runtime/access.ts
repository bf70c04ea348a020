export class Access {}
