declare module "color-name" {
  const colors: Readonly<Record<string, readonly [number, number, number]>>;
  export default colors;
}
