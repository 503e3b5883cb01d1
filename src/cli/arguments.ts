import { existsSync } from "node:fs";
import yargs, { type Argv } from "yargs";
import { InputError, prefixError, SystemError } from "../base/errors.js";
import type { Task } from "../base/task.js";
import { readBoolean, SWITCH_WORDS } from "../base/values.js";
import { quoted } from "../base/wording.js";
import { DEFAULT_FORMAT, defaultEnding, FORMATS } from "../formats/formats.js";
import { GAME_NAMES } from "../games/registry.js";
import { packageVersion } from "../run/node/package-files.js";
import { isScript } from "../run/read/load.js";
import { suggestField } from "../scene/fields/unknown.js";
import { type Args, type Command, flagName, WITH_VALUE } from "./command.js";
import { mayBeParameter, parameterHelp, withParameterFlags } from "./parameter-flags.js";
import { print } from "./terminal.js";

/**
 * Undefined once help or the version has been printed. The command is not registered with yargs, which would lay
 * out its whole help text on every run.
 */
export async function parseArguments(
  usage: string,
  purpose: string,
  command: Command,
  argv: string[],
  task: Task,
): Promise<Args | undefined> {
  const [, name, bracket, positional, many] = /^(\w+) ([<[])(\w+)(\.\.)?[>\]]$/.exec(usage) ?? [];
  const help = `See gamereel ${name} --help.`;
  const parser = parserFor(command, argv).usage(`gamereel ${usage}\n\n${purpose}`);
  const { known, switches } = flagsOf(parser);

  // A flag may be a parameter of a script's game, which is known only once the script has run.
  const takesValue = (flag = ""): boolean => isAmong(flag, known) && !isAmong(flag, switches);
  const scripts = argv.filter(
    (word, index) => isScript(word) && !word.startsWith("-") && !takesValue(argv[index - 1]) && existsSync(word),
  );
  const loaded =
    (scripts.length > 0 && argv.some(mayBeParameter) && (await command.parametersIn?.(scripts, task, argv))) || [];
  const parameters = Object.fromEntries(loaded.flatMap((one) => ("result" in one ? Object.entries(one.result) : [])));
  const [failure] = loaded.flatMap((one) => ("failure" in one ? one.failure : []));
  parser.epilogue(parameterHelp(parameters)).fail((message) => {
    if (failure) throw new (failure.exitCode === 2 ? InputError : SystemError)(failure.message);
    throw flagError(message, [...flagsOf(parserFor(command)).known, ...Object.keys(parameters)], help);
  });

  const { rest, texts } = withoutSwitchTexts(withParameterFlags(argv, parameters), switches);
  const args = { ...parser.parseSync(asYargsReads(rest, switches), {}, printHelp), ...texts };
  if (args.help || args.version) return undefined;
  const words = args._.map(String);
  if (words.length === 0 && bracket === "<") {
    const wanted = positional === "file" ? "a file's name" : "a game's name or a scene file";
    throw new InputError(`${name} needs ${wanted}. ${help}`);
  }
  if (words.length > 1 && !many) throw new InputError(`${quoted(words[1])} is one argument too many. ${help}`);
  return { ...args, [positional]: many ? words : words[0] };
}

function parserFor(command: Command, argv?: readonly string[]): Argv {
  return command
    .flags(commonParser(), argv)
    .option("json", { type: "boolean", describe: "Print the result as JSON" })
    .option("jobs", { ...WITH_VALUE, describe: "The most threads to use" });
}

function flagsOf(parser: Argv): { known: string[]; switches: string[] } {
  // Its types leave out getOptions.
  const { key, boolean: switches } = Object(parser).getOptions();
  return { known: Object.keys(key), switches };
}

/** Left to itself, yargs prints its help with console.log, which is kept from stdout. */
function printHelp(_error: unknown, _args: unknown, help: string): void {
  if (help) print(help);
}

function isAmong(word: string, names: readonly string[]): boolean {
  return word.startsWith("-") && names.some((name) => flagName(name) === flagName(word.replace(/^--?/, "")));
}

/** Answers --help and --version, where no command is given. */
export function showOverview(commands: readonly [string, string, unknown][], flag = "--help"): undefined {
  const parser = commonParser().epilogue(
    `Try: gamereel render ${GAME_NAMES[0]} -n 8 --strategy longest -o longest${defaultEnding(FORMATS[DEFAULT_FORMAT])}`,
  );
  for (const [usage, purpose] of commands) parser.command(usage, purpose);
  if (!["--help", "-h", "--version"].includes(flag)) {
    throw new InputError(`A command must come before ${flag}. See gamereel --help.`);
  }
  parser.parseSync([flag]);
}

/** A switch takes the next word only if that has a placeholder, as in --labels "{degree}". yargs cannot read it. */
function withoutSwitchTexts(argv: readonly string[], switches: readonly string[]): { rest: string[]; texts: object } {
  const texts: Record<string, string> = {};
  const rest: string[] = [];
  for (let index = 0; index < argv.length; index++) {
    const [, flag = "", joined] = /^(--[\w-]+)(?:=(.*))?$/s.exec(argv[index]) ?? [];
    const text = joined ?? argv[index + 1] ?? "";
    if (isAmong(flag, switches) && /^(?!--).*\{\w+\}/s.test(text) && !existsSync(text)) {
      texts[flag.slice(2)] = text;
      if (joined === undefined) index++;
    } else rest.push(argv[index]);
  }
  return { rest, texts };
}

/** Left to itself, yargs takes --misere=yes for false, and the quotes off --title='"Hi"'. */
function asYargsReads(argv: readonly string[], switches: readonly string[]): string[] {
  const isSwitch = (flag = ""): boolean => isAmong(flag, switches);
  return argv.flatMap((word, index) => {
    if (isSwitch(argv[index - 1]) && SWITCH_WORDS.test(word)) return String(readBoolean(word));
    const [, flag, value] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? [];
    if (!isSwitch(flag)) return /^["']/.test(value ?? "") ? [flag, value] : word;
    try {
      return `${flag}=${readBoolean(value)}`;
    } catch (error) {
      throw prefixError(`${flag} ${quoted(value)} `, error);
    }
  });
}

function commonParser(): Argv {
  return yargs()
    .scriptName("gamereel")
    .locale("en")
    .version(packageVersion())
    .alias("help", "h")
    .parserConfiguration({ "dot-notation": false, "parse-numbers": false, "parse-positional-numbers": false })
    .strictOptions()
    .exitProcess(false)
    .wrap(Math.min(110, process.stdout.columns || 110));
}

function flagError(message: string, known: string[], help: string): InputError {
  const unknown = /^Unknown arguments?: ([^,]+)/.exec(message)?.[1];
  if (unknown) {
    const near = suggestField(unknown, known);
    return new InputError(
      `The flag ${flagName(unknown)} is unknown. ${near ? `Did you mean ${flagName(near)}?` : help}`,
    );
  }
  const valueless = /^Not enough arguments following: (.+)/.exec(message)?.[1];
  return new InputError(valueless ? `${flagName(valueless)} needs a value. ${help}` : `${message}. ${help}`);
}
