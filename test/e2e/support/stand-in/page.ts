import type { Page } from '@playwright/test';

type Invoke = (channel: string, payload: unknown[]) => Promise<unknown>;

/** Playwright carries a typed array byte by byte, which is slow for a whole file. */
function pack(value: unknown): string {
  return JSON.stringify([value], function (this: Record<string, unknown>, key, packed: unknown) {
    const original = this[key];
    if (!(original instanceof Uint8Array)) return packed;
    return { base64: Buffer.from(original).toString('base64') };
  });
}

/** The parts of Electron that a sandboxed preload is given. Like Electron, it clones payloads. */
const RENDERER_ELECTRON = `
  const listeners = [];
  const unpack = (text) => JSON.parse(text, (_key, value) =>
    value?.base64 === undefined ? value : Uint8Array.from(atob(value.base64), (c) => c.charCodeAt(0)),
  )[0];
  window.standIn = {
    calls: 0,
    deliver(channel, payload) {
      for (const [name, listener] of listeners) if (name === channel) listener({}, ...unpack(payload));
    },
  };
  const electron = {
    contextBridge: { exposeInMainWorld: (name, api) => (window[name] = Object.freeze(api)) },
    ipcRenderer: {
      on: (channel, listener) => listeners.push([channel, listener]),
      async invoke(channel, ...payload) {
        const cloned = structuredClone(payload);
        standIn.calls += 1;
        try {
          return unpack(await window.invokeMain(channel, cloned));
        } finally {
          standIn.calls -= 1;
        }
      },
    },
  };
  const require = (name) => {
    if (name !== 'electron') throw new Error('A sandboxed preload cannot require ' + name);
    return electron;
  };`;

export async function injectPreload(page: Page, source: string, invoke: Invoke): Promise<void> {
  await page.exposeFunction('invokeMain', async (channel: string, payload: unknown[]) =>
    pack(await invoke(channel, payload)),
  );
  await page.addInitScript(`(() => { ${RENDERER_ELECTRON}\n{ ${source} } })();`);
}

/** As in Electron, a message for a page that has gone is lost. */
export function deliver(page: Page, channel: string, payload: unknown[]): void {
  page
    .evaluate(`standIn.deliver(${JSON.stringify(channel)}, ${JSON.stringify(pack(payload))})`)
    .catch(() => undefined);
}
