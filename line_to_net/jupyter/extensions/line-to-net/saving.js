// File → Shut Down saves nothing by itself. It first ends the sessions, so the saving goes there.
(() => {
  function activate(app) {
    const open = new Set();
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew(panel, context) {
        // JupyterLab 4.7 opens a text cell with no cursor, so typing "dd" would delete the cell.
        panel.content.node.addEventListener("dblclick", (event) => {
          if (!event.target.closest(".jp-MarkdownCell")) return;
          setTimeout(() => {
            if (panel.content.activeCell?.rendered === false) panel.content.mode = "edit";
          });
        });
        if (open.has(context)) return;
        open.add(context);
        context.disposed.connect(() => open.delete(context));
        // One save at a time, or the second finds that the file has changed on disk.
        const save = context.save.bind(context);
        let last = Promise.resolve();
        context.save = () => (last = last.then(save, save));
      },
    });
    const sessions = app.serviceManager.sessions;
    const shutdownAll = sessions.shutdownAll.bind(sessions);
    sessions.shutdownAll = async () => {
      // All of them: a key that is pressed during a save does not count as a change.
      await Promise.allSettled([...open].map((context) => context.save()));
      return shutdownAll();
    };
  }

  // What JupyterLab's bundler would write around a plugin.
  const plugin = {id: "line-to-net:saving", autoStart: true, activate};
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["line-to-net"] = {init() {}, get: async () => () => plugin};
})();
