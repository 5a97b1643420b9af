import { html } from '../html.ts';
import { followAddress } from './address.ts';
import { inContext } from './context.ts';
import { header } from './header.ts';
import { notice, toast } from './notices.ts';
import { brandPanel } from './panels/brand.ts';
import { exportPanel } from './panels/export.ts';
import { settingsPanel } from './panels/settings.ts';
import { pasteDialog } from './paste-dialog.ts';
import { listenToPage } from './shortcuts.ts';
import { startingPoints } from './shuffle.ts';
import { createStage } from './stage.ts';
import { createTabs } from './tabs.ts';

followAddress();
listenToPage();

const { stage, actions } = createStage();
const editor = createTabs({
  Look: settingsPanel('Look'),
  Wear: settingsPanel('Wear'),
  Brand: brandPanel(),
  Frame: settingsPanel('Frame'),
  Live: settingsPanel('Live'),
  Export: exportPanel(),
});

document.body.append(
  header(() => editor.open('Export')),
  notice,
  html('main', { tabindex: -1 }, stage, actions, startingPoints(), editor.element, inContext()),
  pasteDialog,
  toast,
);
