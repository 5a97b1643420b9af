/** What an avatar needs to hear from its page. */
export interface Watcher {
  onScreen(visible: boolean): void;
  onActivity(event: Event): void;
  onMotionPreference(): void;
}

const ACTIVITY = ['pointermove', 'pointerdown', 'keydown', 'wheel'];

const watchers = new Map<Element, Watcher>();
let listening: AbortController;
let observer: IntersectionObserver;
let reducedMotion: MediaQueryList | undefined;

export const prefersReducedMotion = (): boolean | undefined => reducedMotion?.matches;

function listen(): void {
  listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: true };
  const onActivity = (event: Event): void => {
    for (const watcher of watchers.values()) watcher.onActivity(event);
  };
  for (const type of ACTIVITY) addEventListener(type, onActivity, options);
  reducedMotion = matchMedia('(prefers-reduced-motion:reduce)');
  const onChange = (): void => {
    for (const watcher of watchers.values()) watcher.onMotionPreference();
  };
  reducedMotion.addEventListener('change', onChange, options);
  observer ??= new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) watchers.get(target)?.onScreen(isIntersecting);
  });
}

/** All avatars share one set of listeners, which lasts from the first one's arrival until the last one leaves. */
export function watch(element: Element, watcher: Watcher): void {
  if (!watchers.size) listen();
  watchers.set(element, watcher);
  observer.observe(element);
}

export function unwatch(element: Element): void {
  if (!watchers.delete(element)) return;
  observer.unobserve(element);
  // With no reason given, the signal would keep an error whose stack holds on to the element.
  if (!watchers.size) listening.abort(null);
}
