interrupted = Stopped early. This is what had been measured by then.
