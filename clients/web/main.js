import { startRouter } from './lib/router.js';
import { routes } from './routes.js';
import { createFrame } from './ui/frame.js';

startRouter(routes, createFrame());
