import { Command } from 'commander';
import { addClientFlags, type ClientFlags } from '../../flags/client.ts';

export function matchesVerifyCommand(): Command {
  const command = new Command('verify')
    .description('Play a match again from the deal, and compare it with its record. A closed match needs no token.')
    .argument('<id>', "the match's id");

  return addClientFlags(command).action(async (id: string, flags: ClientFlags) => {
    const { runVerify } = await import('./run.ts');
    await runVerify(id, flags);
  });
}
