declare module "built:lesson" {
  export const texts: Record<string, string>;
}
