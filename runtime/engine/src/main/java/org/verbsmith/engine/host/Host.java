package org.verbsmith.engine.host;

/** The devices that one engine works with. */
public record Host(PackMemory pack, Display display, Speaker speaker, SaveStorage storage) {}
