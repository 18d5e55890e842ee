import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { client } from "./api/client.js";
import { App } from "./app.js";
import { guardUnsavedWork, mayLeave } from "./editor/unsaved.js";
import { nextTrail } from "./ui/way-back.js";

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root.");

guardUnsavedWork();
createRoot(root).render(
  <QueryClientProvider client={client}>
    <Router aroundNav={(navigate, to, options) => mayLeave() && navigate(to, { ...options, state: nextTrail() })}>
      <App />
    </Router>
  </QueryClientProvider>,
);
