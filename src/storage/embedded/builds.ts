// Which of MongoDB's builds runs on a machine, and where it is.
import { readFile } from 'node:fs/promises';
import { parseEnv } from 'node:util';

const DOWNLOAD_SITE = 'https://fastdl.mongodb.org';

export interface Machine {
  platform: string;
  arch: string;
  /** The text of /etc/os-release. */
  osRelease: string;
}

export async function archiveUrl(version: string): Promise<URL> {
  const { MONGOMS_DOWNLOAD_URL: url, MONGOMS_DOWNLOAD_MIRROR: mirror } = process.env;
  if (url) return new URL(url);
  const osRelease = await readFile('/etc/os-release', 'utf8').catch(() => '');
  const path = archivePath(version, { platform: process.platform, arch: process.arch, osRelease });
  return new URL(`${(mirror || DOWNLOAD_SITE).replace(/\/$/, '')}/${path}`);
}

export function archivePath(version: string, { platform, arch, osRelease }: Machine): string {
  const arm = arch === 'arm64';
  if (arm || arch === 'x64') {
    if (platform === 'darwin') return `osx/mongodb-macos-${arm ? 'arm64' : 'x86_64'}-${version}.tgz`;
    // Windows on Arm emulates x64.
    if (platform === 'win32') return `windows/mongodb-windows-x86_64-${version}.zip`;
    if (platform === 'linux')
      return `linux/mongodb-linux-${arm ? 'aarch64' : 'x86_64'}-${linuxTarget(version, arm, osRelease)}-${version}.tgz`;
  }
  throw new Error(`MongoDB has no build for ${platform} on ${arch}.`);
}

/** A system without a build of its own gets Ubuntu 22.04's, which needs only glibc 2.35, OpenSSL 3 and libcurl. */
function linuxTarget(version: string, arm: boolean, osRelease: string): string {
  const { ID, ID_LIKE = '', VERSION_ID = '', UBUNTU_CODENAME } = parseEnv(osRelease);
  const family = [ID, ...ID_LIKE.split(' ')];
  // A rolling release has no number, and counts as the newest.
  const release = parseInt(VERSION_ID) || Infinity;
  const [major = 0, minor = 0, patch = 0] = version.split('.').map(Number);

  if (ID === 'alpine') throw new Error('MongoDB has no build for Alpine.');
  if (ID === 'amzn') return release === 2 ? 'amazon2' : 'amazon2023';
  if (family.includes('rhel') || family.includes('fedora')) {
    if (release >= 9) return major >= 8 ? 'rhel93' : 'rhel90';
    if (major >= 8 || minor > 0 || patch >= 13) return 'rhel8';
    return arm ? 'rhel82' : 'rhel80';
  }
  if (family.includes('suse') && !arm) return 'suse15';
  // Debian has builds for x64 alone, and Debian 11 none of MongoDB 8. Ubuntu 20.04 has the same libraries as it.
  if (ID === 'debian' && release < 12) return 'ubuntu2004';
  if (ID === 'debian' && !arm) return 'debian12';
  if (UBUNTU_CODENAME === 'focal') return 'ubuntu2004';
  return ID === 'ubuntu' && release >= 24 && major >= 8 ? 'ubuntu2404' : 'ubuntu2204';
}
