// Works the Print button, which is the only control on a printout of worksheets or papers.
document.querySelector("[data-print]").addEventListener("click", () => print());
