-- PostgreSQL tells every instance of each change, when it commits.

CREATE OR REPLACE FUNCTION announce() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'instances' THEN
        PERFORM pg_notify('millstone', json_build_object('beat', ARRAY[NEW.id, NEW.uptime])::text);
    ELSE
        PERFORM pg_notify('millstone', json_build_object(
            'room', json_build_array(coalesce(NEW.code, OLD.code), NEW.version))::text);
    END IF;
    RETURN NULL;
END
$$;

CREATE OR REPLACE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON rooms
    FOR EACH ROW EXECUTE FUNCTION announce();

CREATE OR REPLACE TRIGGER announce AFTER INSERT OR UPDATE ON instances
    FOR EACH ROW EXECUTE FUNCTION announce();
