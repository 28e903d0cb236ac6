/** Where the site is, as the readers of a post would reach it. */

const LOCAL_HOST =
  /^([^.]*|.*\.(localhost|local|lan|test)|(0|10|127)(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

/** Whether only this computer, or its own network, can open the address. */
export function isLocal(address: string): boolean {
  return LOCAL_HOST.test(new URL(address).hostname);
}

/** The folder of an address that someone typed or pasted, or nothing if it is no web address. */
export function siteOf(typed: string): string | undefined {
  const trimmed = typed.trim();
  const address = /^[a-z][\w+.-]*:(?!\d)/i.test(trimmed) ? trimmed : `https://${trimmed}`;
  if (!URL.canParse(address)) return undefined;
  const { protocol, hostname, origin, pathname } = new URL(address);
  if (!/^https?:$/.test(protocol) || !/^[\w.:[\]-]+$/.test(hostname)) return undefined;
  return origin + pathname.replace(/\/([^/]*\.(html|js))?$/, "").concat("/");
}
