export const withCommas: (number: number) => string = new Intl.NumberFormat("en").format;
