import { bundleSite } from './bundle-site.js';

await bundleSite({ folder: 'web', out: 'dist/web', product: 'The web app' });
