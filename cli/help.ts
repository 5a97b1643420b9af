import { expectation, type Field } from '../catalog/fields/field.ts';
import { withCssColors } from '../catalog/fields/typed.ts';
import { THEMES } from '../catalog/themes/theme.ts';
import { HOST_NAMES } from '../mcp/hosts/hosts.ts';
import { CONFIG_FLAG_FIELDS, flagOf, PICTURE_FLAG_FIELDS } from './identities/settings.ts';

/** A longer list of choices is left to the refusal of a wrong one. */
const MOST_CHOICES_SHOWN = 8;

function flagLine(name: string, field: Field, ending: string): string {
  const choices = field.enum ?? [];
  const values =
    choices.length > MOST_CHOICES_SHOWN
      ? `${choices.slice(0, 4).join(', ')} or one of ${choices.length - 4} more`
      : withCssColors(expectation(field));
  return `  ${`--${flagOf(name)} <value>`.padEnd(29)} ${values}${ending}`;
}

const pictureFlags = Object.entries(PICTURE_FLAG_FIELDS).map(([name, field]) =>
  flagLine(name, field, ` (default ${field.default})`),
);
const configFlags = Object.entries(CONFIG_FLAG_FIELDS).map(([name, field]) => flagLine(name, field, ''));

export const HELP = `Usage: avatar-studio <command> [options]

  call <tool> ['<json>' | -]    Call a tool, with its arguments as JSON or from stdin (-).
                                With --out, check each hash and save the artifacts and manifest.json.
                                Without it, print the result's data.
  identities <file | ->         Save a picture for each ID in a list or a CSV export, and a manifest.json
                                from ID to file. Needs --out. Run it again to add IDs to the folder.
  kit <kit>                     Save a whole kit, of any size: icons, social, slack, discord or handover.
                                Needs --out.
  config <host>                 Print the configuration for a host:
                                ${HOST_NAMES.join(', ')}.

Options:
  --out <dir>                   The folder to save in.
  --force                       Replace files that exist and are different. With identities, redraw
                                every ID in the folder's manifest too.
  --help, --version

How identities reads the list:
  --column <name or number>     The column that holds the IDs. The first is 1.
  --no-header                   The first line is a user, whatever it looks like.
  --delimiter <name>            comma, semicolon, tab or pipe, where the list leaves it in doubt.

How identities draws:
  --theme <name or file>        Which faces IDs get: ${Object.keys(THEMES).join(', ')}, or a theme's JSON file.
${pictureFlags.join('\n')}

What identities gives to every avatar, in place of what its ID would choose:
${configFlags.join('\n')}

What kit takes, with --theme and the flags from --background on:
  --seed <id>                   Start from this ID's avatar.
  --config <file>               A config as JSON, such as a handover's config.json.
  --name <text>                 icons: the app's name. slack, discord: starts each emoji's name.
  --title <text>                social: a short headline.
  --actions <a,b>               slack, discord: an animated emoji for each action.
  --stickers                    discord: the actions become stickers.

Examples:
  avatar-studio call get_capabilities
  avatar-studio call create_avatar '{"seed":"user-2048","format":"png"}' --out avatars
  avatar-studio identities users.txt --out avatars --theme vivid --crop portrait --frame circle
  avatar-studio identities export.csv --column "User ID" --out avatars
  avatar-studio kit slack --seed acme --name acme --actions wave,thumbs-up --out emoji

Exit codes: 0 done; 1 refused or failed; 2 the command line was wrong.
`;
