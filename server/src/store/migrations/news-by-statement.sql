-- The same news of rooms, from one call for each commit in place of one for each room.

CREATE FUNCTION announce_rooms() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('millstone', '{"room":["' || code || '",' || version || ']}') FROM changed;
    RETURN NULL;
END
$$;

CREATE TRIGGER announce_updates AFTER UPDATE ON rooms REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION announce_rooms();

CREATE OR REPLACE TRIGGER announce AFTER INSERT OR DELETE ON rooms
    FOR EACH ROW EXECUTE FUNCTION announce();
