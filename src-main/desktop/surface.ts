import { nativeTheme } from 'electron';

/**
 * The page's own background, for a window to wear until the page is drawn. Windows are shown at
 * once, because on Wayland a hidden one may never get `ready-to-show` (electron/electron#48859).
 */
export function surfaceColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#1c1f23' : '#f4efe3';
}
