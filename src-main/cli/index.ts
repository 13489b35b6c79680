#!/usr/bin/env node
import { Command, InvalidArgumentError } from 'commander';
import { description, version } from '../../package.json';
import { addDataCommands } from './commands/index';
import { guardOutput } from './output';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

const program = new Command('sandtable')
  .description(`${description}\nWith no command, opens the app: on the desktop, else as "serve".`)
  .version(version)
  .helpCommand(true)
  .showHelpAfterError('(add --help for usage)')
  .argument('[file]', 'a .sandtable file to open')
  // So that a mistyped command is reported as such, whatever follows it.
  .allowUnknownOption()
  .action(async () => {
    const names = program.commands.map((command) => command.name());
    await (await import('./openApp')).openApp(program.args, names);
  });

program
  .command('serve')
  .description('serve the browser version on 127.0.0.1 and print its address')
  .argument('[file]', 'a .sandtable file to open')
  .option('--port <n>', 'the port to listen on; 0 picks a free one', parsePort)
  .action(async (file: string | undefined, options: { port?: number }) =>
    (await import('./openApp')).serve(options.port, file),
  );

addDataCommands(program);

// Set after the commands are added, or each would accept extra arguments too.
program.allowExcessArguments();

guardOutput();
await program.parseAsync();
