import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { BASE } from './api/endpoint.ts';
import { routes } from './routes.tsx';
import { adoptDemoLink } from './session/demo.ts';
import { applyTheme } from './shell/theme.ts';

adoptDemoLink();
// Opening the demo's link in a tab that shows the app changes only the fragment, and loads nothing.
addEventListener('hashchange', adoptDemoLink);
applyTheme();

const router = createBrowserRouter(routes, { basename: BASE.pathname });
createRoot(document.getElementById('root') as HTMLElement).render(<RouterProvider router={router} />);
