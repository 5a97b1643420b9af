import { resolveAction } from '../../catalog/actions/index.ts';
import type { AvatarConfig } from '../../catalog/config/config.ts';
import type { Presentation } from '../../catalog/config/presentation.ts';
import { AvatarError } from '../../catalog/fields/read.ts';
import { warningsFor } from '../../catalog/legibility/warnings.ts';
import type { Page } from '../../drawing/picture/page.ts';
import { readTitle } from '../lettering/title.ts';
import { contactSheet } from '../preview/contact-sheet.ts';
import type { KitSettings } from './fields.ts';
import { KITS, type KitName } from './index.ts';
import type { KitFile, KitOrder } from './kit.ts';

/** Plain data, so that it can go to a worker. */
export interface NamedKitOrder extends KitOrder {
  kit: KitName;
  /** Of the design, and of settings that this kit does not read. */
  warnings: string[];
}

export function kitOrder(
  kit: KitName,
  config: AvatarConfig,
  { presentation = {}, ...settings }: KitSettings & { presentation?: Partial<Presentation> },
): NamedKitOrder {
  const { takes } = KITS[kit];
  const name = settings.name?.trim() || undefined;
  const title = takes.includes('title') ? readTitle(settings.title ?? '', 'title') : settings.title;
  const actions = [...new Set(settings.actions.map(resolveAction))];
  const stickers = takes.includes('stickers') && settings.stickers;
  if (stickers && !actions.length) {
    throw new AvatarError('stickers needs actions: each action becomes one sticker');
  }
  const unread = Object.entries({ name, title, actions: actions.length, stickers: settings.stickers })
    .filter(([setting, value]) => value && !takes.some((taken) => taken === setting))
    .map(([setting]) => `${setting} has no effect on this kit`);
  const asked = Object.fromEntries(Object.entries(presentation).filter(([, value]) => value != null));
  const warnings = [...warningsFor(config), ...unread];
  return { kit, config, presentation: asked, name, title, actions, stickers, warnings };
}

export const kitFiles = (order: NamedKitOrder): KitFile[] => KITS[order.kit].files(order);

/** Each picture over its file's name. */
export const kitSheet = (files: readonly KitFile[]): Page =>
  contactSheet(files.flatMap(({ file, picture }) => (picture ? [{ label: file, page: picture.page() }] : [])));
