import { archive } from './config.js';
import { acceptDrops } from './game/dropped.js';
import { startRouter } from './lib/router.js';
import { routes } from './routes.js';
import { createFrame } from './ui/frame.js';

startRouter(routes, createFrame());
if (!archive) acceptDrops();
