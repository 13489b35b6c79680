import { RENDERER_FOLDER } from '../buildFolder';
import { pathInArgument } from '../fileArgument';
import { startSite } from '../site/server';
import { readUserFile } from '../storage/read';
import { refuse, warn } from './output';

/** Fixed, because a browser keeps autosaves and recent files by address. */
const USUAL_PORT = 7263;

export async function serve(port: number | undefined, word: string | undefined): Promise<void> {
  const file = word && pathInArgument(word);
  const readable = file === undefined ? undefined : await readUserFile(file);
  if (readable?.ok === false) {
    refuse(readable, word);
    return;
  }
  let site = await startSite({ folder: RENDERER_FOLDER, port: port ?? USUAL_PORT, file });
  if (!site.ok && port === undefined) {
    warn({
      code: 'port-in-use',
      message: `Port ${USUAL_PORT} is in use, so another was chosen. Autosaves made at the usual address will not show.`,
    });
    site = await startSite({ folder: RENDERER_FOLDER, port: 0, file });
  }
  if (site.ok) console.log(`Open ${site.value.address} in your browser. Ctrl+C stops Sandtable.`);
  else refuse(site);
}
