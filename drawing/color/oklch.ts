// The frozen identity recipes take their colours from here, so no result may change.
import { convertLrgbToOklab, convertLrgbToRgb, convertOklabToLrgb, convertRgbToLrgb } from 'culori/fn';
import { clamp, DEGREE, lerp } from '../geometry/math.ts';

/** Lightness 0 to 1, chroma 0 to about 0.37, hue in degrees. */
export interface Oklch {
  l: number;
  c: number;
  h: number;
}

/** Channels 0 to 1. */
export interface Rgb {
  r: number;
  g: number;
  b: number;
}

function toRgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return { r: (value >> 16) / 255, g: ((value >> 8) & 255) / 255, b: (value & 255) / 255 };
}

/** Removing gamma takes a power, and there are only 256 answers. */
const LINEAR = Array.from({ length: 256 }, (_, value) => convertRgbToLrgb({ r: value / 255, g: 0, b: 0 }).r);

/** Channels as amounts of light. */
export function toLinear(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return { r: LINEAR[value >> 16], g: LINEAR[(value >> 8) & 255], b: LINEAR[value & 255] };
}

const byte = (channel: number): number => Math.round(clamp(channel, 0, 1) * 255);

const BYTE_DIGITS = Array.from({ length: 256 }, (_, value) => value.toString(16).padStart(2, '0'));

const toHex = ({ r, g, b }: Rgb): string => `#${BYTE_DIGITS[byte(r)]}${BYTE_DIGITS[byte(g)]}${BYTE_DIGITS[byte(b)]}`;

export const fromLinear = (light: Rgb): string => toHex(convertLrgbToRgb(light));

export function toOklch(hex: string): Oklch {
  const { l, a, b } = convertLrgbToOklab(toLinear(hex));
  return { l, c: Math.sqrt(a * a + b * b), h: (Math.atan2(b, a) / DEGREE + 360) % 360 };
}

/** Linear channels, within half a step of what sRGB can show. */
const shows = ({ r, g, b }: Rgb): boolean => Math.min(r, g, b) > -0.00015 && Math.max(r, g, b) < 1.0045;

/** Keeps lightness and hue, and gives up chroma until sRGB can show the colour. */
export function fromOklch(lightness: number, chroma: number, hue: number): string {
  const l = clamp(lightness, 0, 1);
  const cos = Math.cos(hue * DEGREE);
  const sin = Math.sin(hue * DEGREE);
  const at = (c: number): Rgb => convertOklabToLrgb({ l, a: c * cos, b: c * sin });
  const wanted = at(chroma);
  if (shows(wanted)) return fromLinear(wanted);
  let fits = 0;
  for (let stride = chroma / 2; stride > 0.002; stride /= 2) if (shows(at(fits + stride))) fits += stride;
  return fromLinear(at(fits));
}

/** Blends as paint does on screen: `amount` of `top` over `under`. */
export function mix(under: string, top: string, amount: number): string {
  const a = toRgb(under);
  const b = toRgb(top);
  return toHex({ r: lerp(a.r, b.r, amount), g: lerp(a.g, b.g, amount), b: lerp(a.b, b.b, amount) });
}

/** Distance in OKLab; about 0.02 is just noticeable. */
export function colorDistance(first: string, second: string): number {
  const p = convertLrgbToOklab(toLinear(first));
  const q = convertLrgbToOklab(toLinear(second));
  return Math.sqrt((p.l - q.l) ** 2 + (p.a - q.a) ** 2 + (p.b - q.b) ** 2);
}

/** The part of that distance that is not lightness. */
export function hueDistance(first: string, second: string): number {
  const p = convertLrgbToOklab(toLinear(first));
  const q = convertLrgbToOklab(toLinear(second));
  return Math.hypot(p.a - q.a, p.b - q.b);
}
