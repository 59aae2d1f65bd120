"""QObjects that hold rule state, own the timers and emit signals. No widgets."""
